# A page with a heading, then the item's text and other columns.
- with:
    title: '{{ item.usual("name") }}'
    words: '{{ item.usual("text") }}'
    image: '{{ item.usual("image") }}'
  group:
    - {rect: accent, box: [0, 0, 100%, 22], bleed: true}
    - {text: '{{ title if title != "" else component.name }}', box: [8, 4, 100% - 16, 15], font: display,
       size: 22, min_size: 9, colour: white, valign: middle}
    - inset: [8, 29, 8, 8]
      gap: 4
      stack:
        - {if: image != "", art: "{{ image }}", height: 40%}
        - {text: "{{ words }}", height: auto, size: 12, min_size: 7, leading: 1.35}
        - for: heading, value in item.others(title, words, image)
          text: "**{{ heading }}** {{ value }}"
          height: auto
          size: 11
          min_size: 7
