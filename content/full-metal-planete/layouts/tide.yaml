- {rect: gunmetal, bleed: true}
- {icon: '{{ {"low": "arrow-down-bold", "normal": "approximately-equal", "high": "arrow-up-bold"}[id] }}', box: [3, 3.2, 6, 6], colour: hazard}
- {text: "{{ name }}", box: [9.5, 3, 31.5, 6.4], font: display, size: 12, min_size: 9.5, capitals: true, colour: white, valign: middle}
- {art: "art/tide-{{ id }}.svg", box: [3, 10.2, 38, 26], fit: cover}
- box: [3, 37.4, 38, 16]
  gap: 1.2
  row:
    - for: terrain in ["marsh", "reef"]
      with: {dry: '{{ item[terrain] == "land" }}'}
      group:
        - {if: not low_ink, rect: '{{ "sand" if dry else "#1f5583" }}', radius: 1}
        - {use: layouts/swatch.yaml, at: [50%, 8], width: 8.6, height: 7.45}
        - {text: "{{ facts.terrains[terrain] }}", box: [0, 0.4, 100%, 3.8], size: 7.5, min_size: 7, bold: true,
           colour: '{{ "soot" if dry else "white" }}', align: centre, valign: middle}
        - {text: "{{ item[terrain] }}", box: [0, 11.8, 100%, 4], font: display, size: 9, capitals: true,
           colour: '{{ "soot" if dry else "white" }}', align: centre, valign: middle}
- {text: "{{ text }}", box: [3, 54.4, 38, 10.6], size: 7.5, leading: 1.15, min_size: 7, colour: plate, align: centre, valign: middle}
