# A hexagon to cut out of its rectangle: flat-topped if the size is wider than it is high, as in 46x40mm.
- with:
    title: '{{ item.usual("name") }}'
    ground: '{{ item.pick("terrain") or item.usual("type") or title }}'
    symbol: '{{ item.usual("icon") }}'
    image: '{{ item.usual("image") }}'
    paint: '{{ item.usual("colour") }}'
    labels: '{{ item.others(symbol, image, paint) | map("last") | list }}'
    rank: '{{ 0 if ground == "" else component.rank(ground) }}'
    tint: "{{ shade(paint) or swatch(rank) }}"
    flat: "{{ component.width > component.height }}"
    across: "{{ min(max(component.width, component.height), min(component.width, component.height) / cos(30)) }}"
  width: "{{ across }}"
  height: "{{ across }}"
  group:
    - &hexagon {polygon: "{{ tint }}", rotate: "{{ 30 if flat else 0 }}"}
    - {<<: *hexagon, polygon: white 78%, inset: 4%}
    - clip: {<<: *hexagon, inset: 4%}
      group:
        - {if: image == "", pattern: '{{ ["waves", "peaks", "tufts", "dots", "dashes"][rank % 5] }}', colour: "{{ tint }} 45%",
           spacing: "{{ across / 10 }}"}
        - {art: "{{ image }}", fit: cover}
    - if: image == ""
      at: [50%, '{{ "39%" if labels else "50%" }}']
      width: 36%
      height: 36%
      group:
        - {circle: "{{ tint }}", stroke: white, stroke_width: 0.5}
        - {icon: "{{ symbol or emblem(rank) }}", colour: white, inset: 18%}
    - if: labels
      at: [50%, 69%]
      width: 54%
      height: 17%
      group:
        - {rect: white, radius: 1.5, stroke: "{{ tint }}"}
        - {text: '{{ labels | join(" · ") }}', inset: [0.8, 0.3], size: "{{ max(5, across * 0.22) }}", min_size: 5, leading: 1,
           bold: true, align: centre, valign: middle}
    - {<<: *hexagon, polygon: none, stroke: black, stroke_width: 0.15}
