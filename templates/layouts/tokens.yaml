# A disc in the item's colour, with its picture or icon, and its other columns, one to a line.
- with:
    symbol: '{{ item.usual("icon") }}'
    image: '{{ item.usual("image") }}'
    tint: '{{ item.usual("colour") }}'
    labels: '{{ item.others(symbol, image, tint) | map("last") | list }}'
    side: "{{ min(component.width, component.height) }}"
    pictured: '{{ image != "" or symbol != "" }}'
  group:
    - {rect: '{{ tint or "accent" }}', bleed: true}
    - {circle: paper, inset: 7%, shadow: {colour: black 30%, offset: [0.2, 0.3], blur: 0}}
    - width: "{{ side * 0.72 }}"
      height: "{{ side * 0.62 }}"
      gap: 0.3
      stack:
        - {if: image != "", art: "{{ image }}"}
        - {if: image == "" and symbol != "", icon: "{{ symbol }}"}
        - {if: not pictured and not labels, circle: '{{ tint or "accent" }}'}
        - {if: pictured and labels, text: '{{ labels | join("<br>") }}', height: auto,
           size: "{{ max(5, side * 0.33) }}", min_size: 5, bold: true, align: centre}
        - if: labels and not pictured
          text: '{{ labels | join("<br>") }}'
          size: '{{ max(5, side * (1.1 if labels | join | length < 3 else 0.5)) }}'
          min_size: 5
          leading: 1.05
          bold: true
          align: centre
          valign: middle
