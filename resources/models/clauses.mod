param n;
param m;
set Clause{1..m};
var x{1..n} binary;

s.t. clause{c in 1..m}:
  sum{l in Clause[c]} (if l > 0 then x[l] else 1 - x[-l]) >= 1;
