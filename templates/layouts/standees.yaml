# A figure under an arch, above its other columns, in the item's colour.
- with:
    symbol: '{{ item.usual("icon") }}'
    image: '{{ item.usual("image") }}'
    tint: '{{ item.usual("colour") }}'
    labels: '{{ item.others(symbol, image, tint) | map("last") | list }}'
  group:
    - {rect: '{{ tint or "accent" }}', bleed: true}
    - {rect: paper, inset: [1.5, 1.5, 1.5, 50%], radius: 50%}
    - {rect: paper, inset: [1.5, 28%, 1.5, 1.5]}
    - inset: [2.2, 14%, 2.2, 2.5]
      gap: 1
      stack:
        - {if: image != "", art: "{{ image }}"}
        - {if: image == "", icon: '{{ symbol or "chess-pawn" }}'}
        - {text: '{{ labels | join("<br>") }}', height: auto, size: "{{ max(5, component.width * 0.36) }}", min_size: 5,
           bold: true, leading: 1.05, align: centre}
