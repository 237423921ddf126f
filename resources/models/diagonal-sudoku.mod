param high;
param wide;
param n := high * wide;
set N := 1..n;
param given{N, N} default 0;
var x{N, N, N} binary;

s.t. cell{r in N, c in N}: sum{d in N} x[r,c,d] = 1;
s.t. row{r in N, d in N}: sum{c in N} x[r,c,d] = 1;
s.t. column{c in N, d in N}: sum{r in N} x[r,c,d] = 1;
s.t. block{i in 1..n by high, j in 1..n by wide, d in N}:
  sum{r in i..i+high-1, c in j..j+wide-1} x[r,c,d] = 1;
s.t. givens{r in N, c in N: given[r,c] > 0}:
  x[r,c,given[r,c]] = 1;
s.t. falling{d in N}: sum{i in N} x[i,i,d] = 1;
s.t. rising{d in N}: sum{i in N} x[i,n+1-i,d] = 1;

data;
param high := 3;
param wide := 3;
param given : 1 2 3 4 5 6 7 8 9 :=
           1  3 6 . . . . . 4 1
           2  . . . 1 . 2 . . 6
           3  . . . 4 . . 8 . .
           4  6 4 2 . 8 . 7 . .
           5  5 . . . . . . . .
           6  . . . . 1 . . . 5
           7  2 . 6 3 . . . . .
           8  8 . . . . . 9 . .
           9  . 1 7 9 . 5 3 . .;
