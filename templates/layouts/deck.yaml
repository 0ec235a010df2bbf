# A card that shows whatever columns there are. Cards of one type share a colour and an emblem.
# role() gives the cell that has a part to play on the card, and extras() lists all the others.
# On a card that is too full, what is optional gives up its room to the rules text.
- with:
    title: '{{ role("name") }}'
    price: '{{ role("cost") }}'
    sort: '{{ role("type") }}'
    words: '{{ role("text") }}'
    flavour: '{{ role("flavour") }}'
    image: '{{ role("image") }}'
    rest: "{{ extras() }}"
    rank: '{{ 0 if sort == "" else component.rank(sort) }}'
    tint: '{{ shade(role("colour")) or ("accent" if sort == "" else swatch(rank)) }}'
    scale: "{{ max(0.78, min(component.width / 63.5, component.height / 70, 1.4)) }}"
    band: "{{ 16.5 * scale }}"
    # How many more letters the card could take. A picture gives way to words, until it would be too small.
    room: "{{ 260 * scale ** 3 - words | length - flavour | length - 25 * rest | length }}"
    crowded: '{{ image != "" and room < 10 * (rest | length - scale ** 3) }}'
    # A few short values, such as attack and defence, get a box each.
    boxed: >-
      {{ rest and component.width >= 55 and rest | length <= 3
         and rest | map("last") | map("length") | max <= 4 and rest | map("first") | map("length") | max <= 12 }}
  group:
    - group:
        - {rect: "{{ tint }}", bleed: true}
        - inset: [2.8, "{{ band - 0.6 }}", 2.8, 4.6]
          group:
            - {rect: paper, radius: 2.6}
            - {rect: white, inset: 0.75, radius: 1.9, stroke: "{{ tint }}", stroke_width: 0.3}
            - {polygon: "{{ tint }}", points: 4, inner: 0.45, at: [50%, 0.9], width: 3, height: 3}
    - box: [3.5, 3.2, 100% - 7, "{{ band - 5.4 }}"]
      gap: 2
      row:
        - if: price != ""
          width: "{{ 10.5 * scale }}"
          group:
            - {polygon: white 35%, points: 18, inner: 0.86, inset: -1.1}
            - circle: paper
            - {text: "{{ price }}", inset: 0.9, bold: true, size: "{{ 15 * scale }}", min_size: 5,
               colour: "{{ tint }}", align: centre, valign: middle}
        - {text: "{{ title }}", font: display, size: "{{ 14.5 * scale }}", min_size: 7, leading: 1.05, narrow: 0.9,
           keywords: false, colour: white, align: '{{ "centre" if price == "" else "left" }}', valign: middle}
    - inset: [4.6, "{{ band + 3.6 }}", 4.6, 7.1]
      gap: 2
      stack:
        - {if: image != "" and not crowded, art: "{{ image }}", optional: true}
        - {if: image != "" and crowded, art: "{{ image }}", height: 22%, optional: true}
        - if: image == "" and room > 0
          with: {share: '{{ "45%" if words == "" else "36%" if words | length < 70 else "17%" }}'}
          height: "{{ share }}"
          optional: true
          clip: {rect: none, inset: -1}
          group:
            - {rect: "{{ tint }} 45%", width: 84%, height: 0.2}
            - {polygon: white, points: 20, inner: 0.86, stroke: "{{ tint }} 55%", stroke_width: 0.18}
            - {circle: "{{ tint }}", inset: [0, 14%]}
            - {icon: '{{ "star-four-points" if sort == "" else emblem(rank) }}', colour: paper, inset: [0, 27%]}
        - {if: sort != "", text: "{{ sort }}", height: auto, size: "{{ 8 * scale }}", bold: true,
           capitals: true, tracking: 0.08, keywords: false, colour: white, align: centre, padding: 0,
           plate: [{rect: "{{ tint }}", inset: [-1.6, -0.6], radius: 2}]}
        - {if: words != "" and image != "" and not crowded, text: "{{ words }}", height: auto,
           size: "{{ 9.5 * scale }}", min_size: 7, leading: 1.22, align: centre}
        - {if: words != "" and (image == "" or crowded), text: "{{ words }}",
           size: "{{ 11 * scale }}", min_size: 7, leading: 1.22, align: centre, valign: middle}
        - {if: flavour != "", text: "{{ flavour }}", height: auto, size: "{{ 8.5 * scale }}", min_size: 6,
           italic: true, colour: ink 75%, align: centre, optional: true, padding: 0,
           plate: [{rect: "{{ tint }} 45%", box: [50% - 7, -1.1, 14, 0.15]}]}
        - if: boxed
          height: "{{ 11 * scale }}"
          gap: 1.2
          row:
            - for: heading, value in rest
              width: "{{ min(22 * scale, (component.width - 11.6) / rest | length) }}"
              group:
                - {rect: "{{ tint }} 12%", radius: 1.5, stroke: "{{ tint }} 55%", stroke_width: 0.18}
                - {text: "{{ heading }}", inset: [0.5, 10%, 0.5, 58%], size: 7, min_size: 5, align: centre, valign: middle}
                - {text: "{{ value }}", inset: [0.5, 40%, 0.5, 5%], size: "{{ 14 * scale }}", min_size: 6, bold: true,
                   align: centre, valign: middle}
        - {if: rest and not boxed, rect: "{{ tint }} 50%", height: 0.25}
        - if: rest and not boxed
          text: '{% for heading, value in rest %}**{{ heading }}**{{ "&nbsp;" if value | length <= 4 else " " }}{{ value }}{{ "" if loop.last else " · " if rest | length > 3 else "<br>" }}{% endfor %}'
          height: auto
          size: "{{ 8.5 * scale }}"
          min_size: 6
          align: centre
      valign: middle
