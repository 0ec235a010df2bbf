# A full hex of one shade of waste. `shade` is black or white.
- {rect: "{{ '#b3a794' if shade == 'black' else '#dfe6c2' }}", bleed: true}
- {art: "art/{{ shade }}-waste.svg", inset: 1}
