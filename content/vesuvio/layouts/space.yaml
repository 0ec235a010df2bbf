# The rim shows round the 25 mm tile: its colour and badge give the zone, its stripes a steep slope,
# and its two notches the ends of a fault's crack.
- with:
    steep: '{{ terrain == "steep" }}'
    climbs: '{{ item.neighbour("north") and item.neighbour("south") }}'   # a crack lies across the way
  group:
    - {if: not steep, rect: "{{ zone }}", radius: 3}
    - if: steep
      clip: {rect: none, radius: 1}
      group:
        - rect: "{{ zone }}_light"
        - for: n in range(-5, 6)
          path: M0 0H2.6L32.6 30H30Z
          box: ["{{ n * 6 - 1.3 }}", 0, 30, 30]
          fill: "{{ zone }}_dark"
    - {if: low_ink and not steep, rect: none, radius: 3, stroke: "{{ zone }}_dark", stroke_width: 0.7}
    - {if: steep, rect: none, radius: 1, stroke: ash, stroke_width: 0.5}
    - {if: steep or not low_ink, rect: "{{ zone }}_light", inset: 2.5, radius: 0.6}
    - {rect: cream 55%, inset: 2.5, radius: 0.6}
    - {if: steep, icon: stairs, inset: 9.5, colour: "{{ zone }}_dark 45%"}
    - {if: not steep and not landmark, icon: "{{ zone }}", inset: 10.5, colour: "{{ zone }} 35%"}
    - {if: landmark, icon: '{{ "camera" if landmark == "summit" else "anchor" }}', inset: 8, colour: "{{ zone }}_dark"}
    - if: not landmark
      for: angle in ([90, 270] if climbs else [0, 180])
      rotate: "{{ angle }}"
      group:
        - {path: M12.9 0.1H17.1L15 2.9Z, fill: white, stroke: ash, stroke_width: 0.25}
    # In low ink, the badge alone gives the zone of a tiled space, so it is larger.
    - with: {badge: "{{ 6.6 if low_ink else 5 }}"}
      at: ["{{ 0.7 if column <= 5 else 29.3 }}", 0.7]   # away from the seam, which follows column 5
      width: "{{ badge }}"
      height: "{{ badge }}"
      group:
        - {circle: "{{ zone }}_dark", stroke: cream, stroke_width: 0.3}
        - {icon: "{{ zone }}", inset: 0.7, colour: cream}
