param smooth >= 0, <= 10, default 2;
set N := 1..8;
param seen{N, N} binary;
var x{N, N} binary;

minimize energy:
  5 * sum{r in N, c in N} (x[r,c] - seen[r,c])^2
  + smooth * sum{r in N, c in N: c > 1} (x[r,c] - x[r,c-1])^2
  + smooth * sum{r in N, c in N: r > 1} (x[r,c] - x[r-1,c])^2;

data;
param seen : 1 2 3 4 5 6 7 8 :=
          1  1 1 1 1 1 1 1 1
          2  1 0 1 1 1 1 0 1
          3  1 1 1 1 1 1 1 1
          4  0 0 1 1 1 1 0 0
          5  0 0 1 0 1 1 0 0
          6  1 0 1 1 1 1 0 0
          7  0 0 1 1 1 1 0 1
          8  0 0 1 1 1 1 0 0;
