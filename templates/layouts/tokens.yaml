# A disc in the item's colour, with its picture or icon, and its name or value.
- with:
    label: '{{ item.pick("name", "nom", "value", "valeur", "text", "texte") }}'
    symbol: '{{ item.pick("icon", "icone") }}'
    image: '{{ item.pick("image", "art", "picture", "illustration") }}'
    tint: '{{ item.pick("colour", "color", "couleur") or "accent" }}'
    side: "{{ min(component.width, component.height) }}"
  group:
    - {rect: "{{ tint }}", bleed: true}
    - {circle: paper, inset: 7%}
    - width: "{{ side * 0.72 }}"
      height: "{{ side * 0.62 }}"
      gap: 0.3
      stack:
        - {if: image != "", art: "{{ image }}"}
        - {if: image == "" and symbol != "", icon: "{{ symbol }}"}
        - if: label != "" and (image != "" or symbol != "")
          text: "{{ label }}"
          height: auto
          size: "{{ max(5, side * 0.33) }}"
          min_size: 5
          bold: true
          align: centre
        - if: image == "" and symbol == ""
          text: '{{ label if label != "" else id }}'
          size: "{{ max(5, side * (1.1 if label | length < 3 else 0.5)) }}"
          min_size: 5
          leading: 1.05
          bold: true
          align: centre
          valign: middle
