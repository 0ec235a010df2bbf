# Both faces of a counter. It is 19 mm square, or about 224 px at 300 dpi, so it is measured here in pixels.
parameters: {reduced: false}
draw:
  - {rect: "{{ side | lower }}", bleed: true}

  # The formation's stripe.
  - {rect: "{{ stripe }}", box: [0, 0, 100%, 48px], bleed: true}
  - {text: "{{ formation }}", style: label, colour: paper, capitals: true, tracking: 0.05, box: [0, 14px, 100%, 30px]}

  # The size mark and the symbol are layers of their files. The symbol's grey takes the side's colour.
  - {art: "art/sizes.svg#{{ echelon }}", box: [42px, 57px, 140px, 21px]}
  - art: "art/units.svg#{{ symbol }}"
    recolour: {"#808080": "{{ side | lower }}_symbol"}
    box: [42px, 77px, 140px, 70px]

  # The side's emblem tells the armies apart without colour, as in a low-ink kit.
  - {art: "art/emblems.svg#{{ side | lower }}", recolour: {"#808080": paper}, box: [100% - 42px, 54px, 29px, 29px]}

  # Each copy of a row is another unit: 1/14, 2/14 and so on. A serial number helps to sort them.
  - {text: '{{ "%d/%s" | format(copy, parent) }}', style: label, at: [25px, 114px], width: 70px, height: 28px, rotate: -90}
  - {text: '{{ "%03d" | format(number) }}', style: label, at: [100% - 25px, 122px], width: 56px, height: 28px, rotate: 90}

  # Attack, defence and movement. A reduced unit fights at half strength, rounded up, and has a pale band.
  - {if: reduced, rect: paper, box: [0, 154px, 100%, 100% - 154px], bleed: true}
  - with: {divisor: "{{ 2 if reduced else 1 }}"}
    text: '{{ (attack / divisor) | round(0, "ceil") | int }}-{{ (defence / divisor) | round(0, "ceil") | int }}-{{ move }}'
    style: factors
    colour: '{{ "accent" if reduced else "ink" }}'
    box: [12px, 152px, 100% - 24px, 62px]
