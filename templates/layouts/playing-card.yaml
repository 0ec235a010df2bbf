# A rank and a suit in two corners, and pips for the ranks 1 to 10. The four French suits are known by name;
# any other takes the item's icon and colour, or the next in a series.
- with:
    index: '{{ item.usual("rank") }}'
    family: '{{ item.usual("suit") }}'
    image: '{{ item.usual("image") }}'
    symbol: '{{ item.usual("icon") }}'
    paint: '{{ item.usual("colour") }}'
    labels: '{{ item.others(index, family, image, symbol, paint) | map("last") | list }}'
    french:
      - [[heart, hearts, cœur, coeur, herz, corazones, ♥], cards-heart, "#c0262d"]
      - [[diamond, diamonds, carreau, karo, diamantes, ♦], cards-diamond, "#c0262d"]
      - [[club, clubs, trèfle, kreuz, tréboles, ♣], cards-club, ink]
      - [[spade, spades, pique, pik, picas, ♠], cards-spade, ink]
    place: '{{ 0 if family == "" else component.rank(family) }}'
    look: '{{ french | selectattr(0, "contains", family | lower) | first | default([[], emblem(place), swatch(place)]) }}'
    pip: "{{ symbol or look[1] }}"
    tint: "{{ shade(paint) or look[2] }}"
    ace: '{{ index in ["A", 1] }}'
    unit: "{{ component.width / 63.5 }}"
    # For each rank, the heights of the pips at the sides, and of those in the middle.
    pips: >-
      {{ [[[], [0, 1]], [[], [0, 0.5, 1]], [[0, 1], []], [[0, 1], [0.5]], [[0, 0.5, 1], []], [[0, 0.5, 1], [0.25]],
          [[0, 0.5, 1], [0.25, 0.75]], [[0, 1 / 3, 2 / 3, 1], [0.5]], [[0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]]][index - 2]
         if index in range(2, 11) | list and image == "" and not labels else none }}
  group:
    - for: turn in [0, 180]
      rotate: "{{ turn }}"
      group:
        - {text: "{{ index }}", box: [3.1, 3.6, "{{ 10 * unit }}", "{{ 8 * unit }}"], font: display, size: "{{ 22 * unit }}",
           min_size: 5, colour: "{{ tint }}", align: centre, valign: middle}
        - {icon: "{{ pip }}", box: [3.1, "{{ 3.8 + 8 * unit }}", "{{ 10 * unit }}", "{{ 6.5 * unit }}"], colour: "{{ tint }}"}
    - if: pips
      inset: [33%, 22%]
      group:
        - for: x, heights in [(0, pips[0]), (100, pips[0]), (50, pips[1])]
          group:
            - {for: y in heights, icon: "{{ pip }}", colour: "{{ tint }}", at: ["{{ x }}%", "{{ y * 100 }}%"],
               width: "{{ 13 * unit }}", height: "{{ 13 * unit }}", rotate: "{{ 180 if y > 0.5 else 0 }}"}
    - if: not pips
      inset: ["{{ 3.6 + 10 * unit }}", 14%]
      group:
        - {if: not ace, rect: paper, radius: 2, stroke: "{{ tint }}", stroke_width: 0.5}
        - inset: 2
          gap: 1.5
          valign: middle
          stack:
            - {if: image != "", art: "{{ image }}"}
            - {if: image == "" and not ace, text: "{{ index }}", height: 36%, font: display,
               size: "{{ 62 * unit }}", min_size: 7, colour: "{{ tint }}", align: centre, valign: middle}
            - {if: image == "", icon: "{{ pip }}", colour: "{{ tint }}", height: '{{ "45%" if ace else "30%" }}'}
            - {if: labels, text: '{{ labels | join("<br>") }}', height: auto, size: "{{ max(7, 9 * unit) }}", min_size: 6, align: centre}
