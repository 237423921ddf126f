\ What a workshop should make in a week.
\ soft: orders 4
Maximize
 profit: 5 stools + 8 chairs + 14 tables - 6 lathe
Subject To
 wood:    stools + 2 chairs + 4 tables <= 14
 hours:   2 stools + 2 chairs + 3 tables <= 15
 turning: chairs - 5 lathe <= 0
 orders:  stools >= 2
Bounds
 stools <= 7
 chairs <= 5
 tables <= 3
General
 stools chairs tables
Binary
 lathe
End
