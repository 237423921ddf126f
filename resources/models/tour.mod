set City;
param n := card(City);
param east{City} default 0;
param north{City} default 0;
param distance{a in City, b in City} default
  round(sqrt((east[a] - east[b])^2 + (north[a] - north[b])^2));
var x{City, 1..n} binary;  # tour: x east north

minimize travelled:
  sum{s in 1..n, a in City, b in City: a <> b}
    distance[a,b] * x[a,s] * x[b, s mod n + 1];
s.t. cities{a in City}: sum{s in 1..n} x[a,s] = 1;
s.t. stops{s in 1..n}: sum{a in City} x[a,s] = 1;

data;
param : City : east north :=
  A   5  10
  B  62  71
  C  90  12
  D  14  58
  E  47  33;
