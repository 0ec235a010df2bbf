# What a character's `role` does.
- if: role == "official"
  text: "**You play first.** Follow one arrow to the next town, or stay where you are.\nOn the way, you may **remove one well** beside the road. If so, stop in whichever of its two towns is nearer to the well.\nThen hold a **referendum**. Roll the D8: on an even number, you win the town. No town votes two turns running, and the prefecture votes last.\nYour pawn does not keep trucks away."
  <<: &style {size: 8.5, min_size: 7.5, leading: 1.15, paragraph_gap: 1.1}
- if: role == "activist"
  text: "The **van** moves up to **{{ facts.move.van }} squares**, and never enters a mountain.\nThe **motorbike** moves up to **{{ facts.move.motorbike }} squares**, but never two road squares running. A mountain counts as {{ facts.mountain_cost }} squares.\nStop on a **truck** or a **well** to remove it.\nStop on a road square to lay a **trap**.\nNo truck lands on a square where one of your pawns stands."
  <<: *style
- if: role == "farmer"
  text: "{{ intro }}\nA tractor moves up to **{{ facts.move.tractor }} squares**. A mountain counts as {{ facts.mountain_cost }} squares.\n**The gift.** One tractor stays put so that another moves up to {{ facts.longest_drive }} squares; both count as moved.\nStop on a **truck** to remove it. You cannot enter a well's square.\nNo truck lands on a tractor's square."
  <<: *style
