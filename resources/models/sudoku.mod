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
