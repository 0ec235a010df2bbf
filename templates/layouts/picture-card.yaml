# A card whose picture runs off its top and sides, with its name on a ribbon and its text below.
- with:
    title: '{{ item.usual("name") }}'
    price: '{{ item.usual("cost") }}'
    sort: '{{ item.usual("type") }}'
    words: '{{ item.usual("text") }}'
    flavour: '{{ item.usual("flavour") }}'
    image: '{{ item.usual("image") }}'
    paint: '{{ item.usual("colour") }}'
    rest: "{{ item.others(title, price, sort, words, flavour, image, paint) }}"
    rank: '{{ 0 if sort == "" else component.rank(sort) }}'
    tint: '{{ shade(paint) or ("accent" if sort == "" else swatch(rank)) }}'
    scale: "{{ max(0.75, min(component.width / 63.5, 1.3)) }}"
    line: '{{ component.height * (0.58 if words != "" or flavour != "" or rest else 0.8 if sort != "" else 0.86) }}'
  group:
    - {rect: paper, bleed: true}
    - {rect: "{{ tint }} 25%", box: [0, 0, 100%, "{{ line }}"], bleed: true}
    - if: image == ""
      box: [0, 0, 100%, "{{ line }}"]
      group:
        - {rosette: "{{ tint }} 70%", points: 16, strands: 4, inner: 0.66, inset: [10%, 8%, 10%, 16%]}
        - {icon: "{{ emblem(rank) }}", colour: "{{ tint }}", inset: [32%, 28%, 32%, 36%]}
    - {art: "{{ image }}", fit: cover, box: [0, 0, 100%, "{{ line }}"], bleed: true}
    - {rect: "{{ tint }}", box: [0, "{{ line - 0.4 }}", 100%, 0.8], bleed: true}
    - at: [50%, "{{ line }}"]
      width: 100% - 7
      height: "{{ 10 * scale }}"
      group:
        - {rect: "{{ tint }}", radius: 2, stroke: paper, stroke_width: 0.6, shadow: {colour: black 45%, blur: 1}}
        - {text: "{{ title }}", inset: [2, 0.6], font: display, size: "{{ 14 * scale }}", min_size: 7, leading: 1, narrow: 0.85,
           keywords: false, colour: white, align: centre, valign: middle}
    - if: price != ""
      box: [3.5, 3.5, "{{ 11 * scale }}", "{{ 11 * scale }}"]
      group:
        - {circle: "{{ tint }}", stroke: paper, stroke_width: 0.6, shadow: {colour: black 45%, blur: 1}}
        - {text: "{{ price }}", inset: 1, size: "{{ 16 * scale }}", min_size: 5, bold: true, colour: white,
           align: centre, valign: middle}
    - inset: [4.5, "{{ line + 5 * scale + 2 }}", 4.5, 4]
      gap: 1.4
      valign: middle
      stack:
        - {if: sort != "", text: "{{ sort }}", height: auto, size: "{{ 7.5 * scale }}", bold: true, capitals: true,
           tracking: 0.08, keywords: false, colour: "{{ tint }}", align: centre}
        - {if: words != "", text: "{{ words }}", height: auto, size: "{{ 9.5 * scale }}", min_size: 7, align: centre}
        - {if: flavour != "", text: "{{ flavour }}", height: auto, size: "{{ 8 * scale }}", min_size: 6, italic: true,
           colour: ink 75%, align: centre}
        - if: rest
          text: '{% for heading, value in rest %}**{{ heading }}** {{ value }}{{ " · " if not loop.last }}{% endfor %}'
          height: auto
          size: "{{ 8.5 * scale }}"
          min_size: 6
          align: centre
