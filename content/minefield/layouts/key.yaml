# The board's legend, in text of `points` size.
- stack:
    - height: 22%
      group:
        - &sign {icon: green_star, box: [0, 8%, 15%, 84%]}
        - &words {text: "A **green star** has no mines, so you do not roll there.", box: [18%, 0, 82%, 100%], size: "{{ points }}",
           min_size: "{{ points }}", leading: 1.12, valign: middle}
    - height: 24%
      group:
        - {art: art/plate-mine.svg, box: [0, 0, 15%, 100%]}
        - {<<: *words, text: "If you step onto a **mined cell**, roll for scatter."}
    - height: 28%
      group:
        - {<<: *sign, icon: red_star}
        - {<<: *words, text: "If you step onto a **red star**, roll the die. If a blast throws you onto one, roll again."}
    - height: 26%
      group:
        - {circle: "#b3925c", box: [0, 8%, 15%, 84%], stroke: soot}
        - {<<: *sign, icon: arrow-down-bold, inset: 1}
        - {<<: *words, text: "Soldiers come in by a **trench**, which is off the board."}
