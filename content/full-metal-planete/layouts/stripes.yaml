# Hazard stripes that fill a box. Takes their `pitch`.
- rect: hazard
- {pattern: hatch, colour: soot, angle: 45, spacing: "{{ pitch }}", stroke_width: "{{ pitch / 2 }}"}
