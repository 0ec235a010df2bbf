# The name of a `kind` of machine, and what it does. Takes the `size` of its text.
- &says
  if: kind.pick("reach")
  text: "**{{ kind.name }}.** Its range is {{ kind.reach }} hexes. {{ kind.note }}"
  size: "{{ size }}"
  min_size: 9
  leading: 1.15
  valign: "{{ valign | default('middle') }}"
- {<<: *says, if: kind.pick("room"), text: "**{{ kind.name }}.** It has {{ kind.room }} places for cargo. {{ kind.note }}"}
- {<<: *says, if: 'not kind.pick("reach", "room")', text: "**{{ kind.name }}.** {{ kind.note }}"}
