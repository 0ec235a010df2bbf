# Hazard stripes that fill a box. Takes their `pitch`.
- rect: hazard
- {pattern: hatch, colour: soot, angle: 45, spacing: "{{ pitch }}", weight: "{{ pitch / 2 }}"}
