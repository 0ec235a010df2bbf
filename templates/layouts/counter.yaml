# A wargame's counter: its name above, its symbol in a frame, and its other columns in a line below, as in 4-6-5.
- with:
    title: '{{ item.usual("name") }}'
    symbol: '{{ item.usual("icon") }}'
    image: '{{ item.usual("image") }}'
    paint: '{{ item.usual("colour") }}'
    figures: '{{ item.others(title, symbol, image, paint) | map("last") | list }}'
    tint: '{{ shade(paint) or ("accent" if paint == "" else swatch(component.rank(paint))) }}'
    side: "{{ min(component.width, component.height) }}"
  group:
    - {rect: "{{ tint }}", bleed: true}
    - inset: 1.3
      gap: "{{ side * 0.035 }}"
      valign: middle
      stack:
        - {if: title != "", text: "{{ title }}", height: auto, size: "{{ max(5, side * 0.33) }}", min_size: 5, leading: 1,
           bold: true, keywords: false, colour: white, align: centre}
        - if: symbol != "" or image != ""
          width: 70%
          group:
            - {rect: paper, radius: 0.6, shadow: {colour: black 35%, offset: [0.2, 0.25], blur: 0}}
            - {art: "{{ image }}", inset: 0.4}
            - {if: image == "", icon: "{{ symbol }}", inset: 0.4}
        - {if: figures, text: '{{ figures | join("-") }}', height: auto, size: "{{ max(5, side * 0.6) }}", min_size: 5,
           leading: 1, bold: true, narrow: 0.85, colour: white, align: centre}
