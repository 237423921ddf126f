param high;
param wide;
param n := high * wide;
set N := 1..n;
set Cage;
param total{Cage};
param cage{N, N} symbolic in Cage;
var x{N, N, N} binary;

s.t. cell{r in N, c in N}: sum{d in N} x[r,c,d] = 1;
s.t. row{r in N, d in N}: sum{c in N} x[r,c,d] = 1;
s.t. column{c in N, d in N}: sum{r in N} x[r,c,d] = 1;
s.t. block{i in 1..n by high, j in 1..n by wide, d in N}:
  sum{r in i..i+high-1, c in j..j+wide-1} x[r,c,d] = 1;
s.t. adds{k in Cage}:
  sum{r in N, c in N, d in N: cage[r,c] = k} d * x[r,c,d] = total[k];
s.t. differs{k in Cage, d in N}:
  sum{r in N, c in N: cage[r,c] = k} x[r,c,d] <= 1;

data;
param high := 2;
param wide := 2;
param : Cage : total :=
  a 6  b 8  c 5  d 5  e 6  f 4  g 6;
param cage : 1 2 3 4 :=
          1  a a b c
          2  d b b c
          3  d e f f
          4  e e g g;
