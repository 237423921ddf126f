param w >= 0, <= 40, default 20;
set Point;
set Group := 1..3;
param east{Point};
param north{Point};
param apart{p in Point, q in Point} :=
  abs(east[p] - east[q]) + abs(north[p] - north[q]);
var x{Point, Group} binary;  # map: x east north

minimize energy:
  sum{g in Group, p in Point, q in Point: p < q}
    apart[p,q] * x[p,g] * x[q,g]
  + w * sum{p in Point} (sum{g in Group} x[p,g] - 1)^2;

data;
param : Point : east north :=
  A  0  1
  B  2  0
  C  1  3
  D  7  1
  E  9  2
  F  8  4
  G  3  8
  H  5  9
  I  5  6;
