# A card that is all words, such as a question or a dare: large type, and little ink.
- with:
    title: '{{ item.usual("name") }}'
    sort: '{{ item.usual("type") }}'
    words: '{{ item.usual("text") or item.pick("question") }}'
    paint: '{{ item.usual("colour") }}'
    rest: "{{ item.others(title, sort, words, paint) }}"
    tint: '{{ shade(paint) or ("accent" if sort == "" else swatch(component.rank(sort))) }}'
    scale: "{{ max(0.7, min(component.width, component.height) / 63.5) }}"
  group:
    - {rect: "{{ tint }}", box: [0, 0, 100%, 4.5], bleed: true}
    - {rect: "{{ tint }} 35%", box: [0, 5.1, 100%, 0.35], bleed: true}
    - inset: [5.5, 9, 5.5, 13]
      gap: 2.5
      stack:
        - {if: title != "", text: "{{ title }}", height: auto, font: display, size: "{{ 18 * scale }}", min_size: 8,
           leading: 1.05, narrow: 0.9, keywords: false, colour: "{{ tint }}"}
        - {text: "{{ words }}", size: '{{ (16 if title == "" else 13) * scale }}', min_size: 7, bold: '{{ title == "" }}'}
        - {for: "heading, value in rest", text: "**{{ heading }}** {{ value }}", height: auto, size: "{{ 9.5 * scale }}", min_size: 6}
    - {rect: "{{ tint }}", box: [5.5, 100% - 10.5, 100% - 11, 0.35]}
    - {text: '{{ component.name if sort == "" else sort }}', box: [5.5, 100% - 9.5, 100% - 11, 5], size: 7.5, min_size: 5,
       bold: true, capitals: true, tracking: 0.08, colour: "{{ tint }}", valign: middle}
