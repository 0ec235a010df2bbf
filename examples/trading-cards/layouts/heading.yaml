# The cost, in its sun, and the name, whose letters narrow before they shrink.
- box: [2.6, 2.4, 11.6, 11.6]
  group:
    - {art: "art/frames.svg#cost", crop: tight, shadow: black 50%}
    - {text: "{{ cost }}", style: figure}
- {text: "{{ name }}", style: title, box: [15.2, 4.3, 100% - 21.2, 6]}
