# A card that shows whatever columns there are. Cards of one type share a colour.
- with:
    title: '{{ item.pick("name", "nom", "title", "titre") }}'
    price: '{{ item.pick("cost", "cout", "price", "prix") }}'
    sort: '{{ item.pick("type", "category", "categorie") }}'
    words: '{{ item.pick("text", "texte", "effect", "effet", "description") }}'
    image: '{{ item.pick("image", "art", "picture", "illustration") }}'
    rest: "{{ item.others(title, price, sort, words, image) }}"
    scale: "{{ max(0.78, min(component.width / 63.5, component.height / 70, 1.4)) }}"
    band: "{{ 17 * scale }}"
    tint: '{{ "accent" if sort == "" else swatch(component.rank(sort)) }}'
  group:
    - {rect: paper, bleed: true}
    - {rect: "{{ tint }}", box: [0, 0, 100%, "{{ band }}"], bleed: true}
    - {rect: white 35%, box: [0, "{{ band - 1.2 }}", 100%, 0.35], bleed: true}
    - {rect: "{{ tint }}", box: [0, 100% - 3.5, 100%, 3.5], bleed: true}
    - box: [3.5, 3.2, 100% - 7, "{{ band - 5.4 }}"]
      gap: 2
      row:
        - if: price != ""
          width: "{{ 10.5 * scale }}"
          group:
            - circle: paper
            - {text: "{{ price }}", inset: 0.9, bold: true, size: "{{ 15 * scale }}", min_size: 5,
               colour: "{{ tint }}", align: centre, valign: middle}
        - {text: "{{ title }}", font: display, size: "{{ 14 * scale }}", min_size: 7, leading: 1.05,
           colour: white, valign: middle}
    - box: [4.5, "{{ band + 3 }}", 100% - 9, "100% - {{ band + 9 }}"]
      gap: 2.2
      stack:
        - {if: image != "", art: "{{ image }}"}
        - {if: sort != "", text: "{{ sort }}", height: auto, size: "{{ 8 * scale }}", bold: true,
           capitals: true, tracking: 0.08, colour: "{{ tint }}", align: centre}
        - {if: words != "" and image != "", text: "{{ words }}", height: auto, size: "{{ 9.5 * scale }}", min_size: 7,
           leading: 1.25, align: centre}
        - {if: words != "" and image == "", text: "{{ words }}", size: "{{ 11 * scale }}", min_size: 7,
           leading: 1.25, align: centre, valign: middle}
        - {if: words == "" and image == "", polygon: "{{ tint }} 18%", points: 8, inner: 0.6, inset: 10%}
        - {if: rest, rect: "{{ tint }} 50%", height: 0.25}
        - if: rest
          text: '{% for heading, value in rest %}**{{ heading }}** {{ value }}{{ "" if loop.last else " · " if rest | length > 2 else "<br>" }}{% endfor %}'
          height: auto
          size: "{{ 8.5 * scale }}"
          min_size: 6
          align: centre
