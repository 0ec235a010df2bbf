# One square. Roads are drawn here and clipped, so that the legend shows a real piece of road.
- clip: rect
  group:
    - {if: terrain == "field" and not low_ink, use: layouts/field.yaml}
    - {if: terrain == "field" and low_ink, use: layouts/field-low-ink.yaml}
    - if: terrain == "mountain"
      group:
        - rect: "#a9a394"
        - {if: not low_ink, pattern: hatch, colour: tar 18%, angle: -25, spacing: 1.6}
        # Far peaks stand astride each side, at one height, so that neighbours join into a range.
        - {if: not low_ink, for: "x in [0, 32]", art: art/peak.svg, at: ["{{ x }}", 15], width: 22, height: 18}
        - {art: art/peak.svg, at: ["{{ 22 if low_ink else random(13, 23) }}", "{{ random(9, 12) }}"], width: 19, height: 16}
        - {art: art/peak.svg, at: ["{{ random(13, 19) }}", "{{ random(18, 21) }}"], width: "{{ random(21, 28) }}", height: 24}
        - {for: "x in [3.5, choose([8, 28])]", art: art/fir.svg, at: ["{{ x }}", "{{ random(26, 28) }}"], width: 5, height: 7}
    - if: terrain in ["road", "town"]
      group:
        - rect: paper
        - {if: not low_ink, pattern: dots, colour: tar 22%, spacing: 2.6, stroke_width: 0.45}
        # Three passes, so that roads merge where they meet: the edges, the road's own colour, the centre line.
        - for: pen, weight, dashes in [("tar", 9.4, 0), ("", 8, 0), ("white", 0.7, 1)]
          group:
            - for: route in item.routes
              # A route is in the board's millimetres, so the box is the whole board, seen from this square.
              with: {left: "{{ 16 - item.x }}", top: "{{ 16 - item.y }}"}
              box: ["{{ left }}", "{{ top }}", 510, 358]
              group:
                - {line: "{{ route }}", radius: 15, stroke: "{{ pen or route.colour }}", stroke_width: "{{ weight }}", if: not dashes}
                - {line: "{{ route }}", radius: 15, stroke: "{{ pen }}", stroke_width: "{{ weight }}", dash: [3, 3.4], if: dashes}
                - {line: "{{ route }}", radius: 15, stroke: brick, stroke_width: 2.4, if: dashes and low_ink and route.colour == "red"}
    - if: terrain == "town"
      group:
        - {rect: '{{ "yellow" if prefecture else "sky" }}', inset: 1.6, radius: 4, stroke: tar, stroke_width: 0.7}
        - {art: "art/towns/{{ landmark }}.svg", box: [2.5, 7, 27, 17], whole: true}
        - {rect: white, box: [1.6, 23.6, 28.8, 6.8], radius: 1, stroke: signal, stroke_width: 0.9}
        - {text: "{{ town }}", box: [2.6, 24, 26.8, 6], size: 10.5, bold: true, capitals: true, align: centre, valign: middle}
        - {rect: tar, box: [1.6, 1.6, "{{ 14.5 if high >= 10 else 12 }}", 6.4], radius: 1.5}
        - {text: "{{ low }}-{{ high }}", box: [1.6, 1.6, "{{ 14.5 if high >= 10 else 12 }}", 6.4], font: display, size: 12,
           colour: white, align: centre, valign: middle}
        - {if: prefecture, icon: star, box: [23, 2.8, 6, 6], colour: signal}
- {outline: none, stroke: tar 55%, stroke_width: 0.3}
