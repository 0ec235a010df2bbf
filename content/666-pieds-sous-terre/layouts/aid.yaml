# The player aid, which is also the rulebook's last page. Its table follows the one under "The Company", line for line.
- with:
    truck: '{{ components.tokens.item("truck").points }}'
    well: '{{ components.tokens.item("well").points }}'
    towns: '{{ components.province.count(terrain="town") }}'
    letters: '{{ "tar" if low_ink else "white" }}'
  gap: 2.5
  stack:
    - height: 32
      gap: 2.5
      row:
        - group:
            - &panel {rect: '{{ "paper" if low_ink else "tar" }}'}
            - &head {text: 1. Event, box: [3, 1.8, 100% - 6, 7], font: display, size: 13, colour: '{{ "brick" if low_ink else "yellow" }}'}
            - &body {text: "Draw the top card and apply its effect. Put a lasting event in its slot on the board. Discard any other at the end of the turn.", inset: [3, 9, 2.5, 1.5], size: 9.5, min_size: 9, colour: "{{ letters }}"}
        - group:
            - *panel
            - {<<: *head, text: 2. The Company}
            - {<<: *body, text: "The top of the card gives the number of throws. For each, roll both dice: the D8 names a row, and the D12 a column."}
        - group:
            - *panel
            - {<<: *head, text: 3. The resistance}
            - {<<: *body, text: "The official plays first, then the others, clockwise. Each character card says what its pawns can do."}
    - height: 12
      group:
        - &title {text: "What does a throw do?", box: [0, 0, 100%, 7], font: display, size: 13, colour: signal}
        - {text: "Use only the **first line that fits** the square, with or without an aquifer. An event may change a line.", box: [0, 7, 100%, 5], size: 10}
    - stack:
        - group:
            - {use: layouts/case.yaml, with: {line: 1, shown: "tokens:gas_mask"}}
            - {text: "A gas mask", <<: &case {inset: [34, 0.4, 110, 0.2], size: 10, min_size: 9, leading: 1.1, bold: true, valign: middle}}
            - {text: "Roll again. This throw does not count.", <<: &result {inset: [74, 0.4, 2, 0.2], size: 10, min_size: 9, leading: 1.1, valign: middle}}
        - group:
            - {use: layouts/case.yaml, with: {line: 2, shown: "tokens:trap tokens:referendum"}}
            - {text: "A trap or a referendum token", <<: *case}
            - {text: "The Company loses a truck, even if a pawn is there. Move the € marker **down {{ truck }} space**. The token stays.", <<: *result}
        - group:
            - {use: layouts/case.yaml, with: {line: 3, shown: "pawns:red_tractor pawns:van"}}
            - {text: "A tractor, the van or the motorbike", <<: *case}
            - {text: "Nothing happens, even on a road or in a town. The official's pawn gives no such protection.", <<: *result}
        - group:
            - {use: layouts/case.yaml, with: {line: 4, shown: "tokens:well"}}
            - {text: "A well", <<: *case}
            - {text: "The well **explodes**: replace it with a gas mask. If you have not lost, roll the D8 and move the € marker **up** that many spaces, but not past its starting space.", <<: *result}
        - group:
            - {use: layouts/case.yaml, with: {line: 5, shown: "tokens:truck tokens:drill_rig"}}
            - {text: "A truck or a drill rig", <<: *case}
            - {text: "Replace it with a **well**. If it is on an aquifer, roll the D8: on {{ facts.faulty_casing }} to 8, the well's casing is faulty, and you lose.", <<: *result}
        - group:
            - {use: layouts/case.yaml, with: {line: 6, shown: "province:r7c5 province:r6c3"}}
            - {text: "A road or a town", <<: *case}
            - {text: "Use this table for each **field that shares a side** with the square. Skip a field with a gas mask, and do not roll again for it.", <<: *result}
        - group:
            - {use: layouts/case.yaml, with: {line: 7, shown: "province:r1c2"}}
            - {text: "A field", <<: *case}
            - {text: "Place a **truck** on the field.", <<: *result}
        - group:
            - {use: layouts/case.yaml, with: {line: 8, shown: "province:r4c5"}}
            - {text: "A mountain", <<: *case}
            - {text: "Nothing happens, unless an event says otherwise.", <<: *result}
    - height: 35
      group:
        - {rect: tar, box: [0, -2.5, 100%, 0.2]}
        - {<<: *title, text: "How do you move and score?"}
        - inset: [0, 7.5, 0, 0]
          gap: 5
          row:
            - &prose {text: "The foot of the event says how many tractors :tractor: each farmer may move, and how many activists :activist: may move.", size: 9.5, min_size: 9}
            - {<<: *prose, text: "A tractor moves up to {{ facts.move.tractor }} squares, the van {{ facts.move.van }} and the motorbike {{ facts.move.motorbike }}, diagonals included. None passes through a truck, a well or a gas mask. A mountain counts as {{ facts.mountain_cost }} squares."}
            - {<<: *prose, text: "Move the € marker down {{ truck }} space for each truck or drill rig that you remove, and {{ well }} spaces for each well. A pawn removes only one a turn."}
    - height: 26
      gap: 2.5
      row:
        - width: 56
          group:
            - rect: '{{ "paper" if low_ink else "green" }}'
            - {<<: *head, text: You all win when…, colour: "{{ letters }}"}
            - {<<: *body, paragraph_gap: 0.8, text: "• The official has won the referendum in all {{ towns }} towns.\n• Or the € marker reaches 0."}
        - group:
            - rect: '{{ "paper" if low_ink else "signal" }}'
            - {<<: *head, text: You all lose when…, colour: "{{ letters }}"}
            - {<<: *body, paragraph_gap: 0.8, text: "• {{ facts.explosions }} wells have exploded.\n• Or a well explodes on or next to an aquifer, even diagonally.\n• Or a truck on an aquifer becomes a well, and the D8 shows {{ facts.faulty_casing }} to 8."}
