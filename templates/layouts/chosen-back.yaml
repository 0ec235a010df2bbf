# The back of a deck that has a column for it: a picture, a word on the usual disc, or a longer text.
- with:
    words: '{{ role("back") }}'
    pictured: '{{ (words | lower)[-4:] in [".png", ".jpg", "jpeg", ".svg", "webp", ".gif", ".tif", "tiff", ".bmp", "avif"] }}'
    long: "{{ words | length > 30 and not pictured }}"
    tint: '{{ "accent" if words == "" or pictured or long else swatch(component.rank(words)) }}'
    side: "{{ min(component.width, component.height) }}"
  group:
    - {if: pictured, art: "{{ words }}", fit: cover, finished: true}
    - {if: not pictured, rect: "{{ tint }}", bleed: true}
    - if: long
      inset: 5
      group:
        - {rect: paper, radius: 2}
        - {text: "{{ words }}", inset: 2.5, size: 12, min_size: 6, align: centre, valign: middle}
    - if: not pictured and not long
      group:
        - {rosette: paper 55%, points: 18, strands: 4, inner: 0.76, width: "{{ side * 0.86 }}",
           height: "{{ min(side * 1.1, component.height * 0.86) }}"}
        - {circle: "{{ tint }}", width: "{{ side * 0.66 }}", stroke: paper, stroke_width: "{{ side / 140 }}"}
        - text: '{{ component.name if words == "" else words }}'
          width: "{{ side * 0.54 }}"
          height: "{{ side * 0.34 }}"
          font: display
          size: "{{ max(6, side / 4.4) }}"
          min_size: 5
          leading: 1.05
          keywords: false
          colour: paper
          align: centre
          valign: middle
