Maximize
 gain: 9 a + 7 b + 6 c + 4 d + 3 n
Subject To
 rivals: a + b <= 1
 weight: 23 a + 17 b + 12 c + 31 d + 5 n <= 52
 count: a + b + c + d + n <= 4
 ordered: c = 1
Bounds
 n <= 3
Binary
 a b c d
General
 n
End
