Maximize
 gain: 4 p + 3 q + 5 r + 2 s
Subject To
 time: 0.333333333333 p + 0.666666666667 q + 1.33333333333 r + 0.333333333333 s <= 1.5
 cash: 1200345 p + 2400117 q + 3100009 r + 700001 s <= 4500000
Binary
 p q r s
End
