# The drawing called `sprite`. In low ink its details would clog, so it has a simpler twin.
- {if: not low_ink, art: "art/{{ sprite }}.svg"}
- {if: low_ink, art: "art/line/{{ sprite }}.svg"}
