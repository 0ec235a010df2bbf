# A large picture from art/. Its hatching is drawn in `currentColor`, so that low ink can leave it out.
- {art: "art/{{ picture }}.svg", fit: "{{ fit }}", colour: "{{ 'omitted' if low_ink else 'soot' }}"}
