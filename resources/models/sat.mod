param n;
param m;
set Clause{1..m};
var x{1..n} binary;

minimize unmet:
  sum{c in 1..m} prod{l in Clause[c]}
    (if l > 0 then 1 - x[l] else x[-l]);

data;
param n := 4;
param m := 8;
set Clause[1] :=  1  2  3;
set Clause[2] := -1  2  4;
set Clause[3] :=  1 -2  4;
set Clause[4] := -1 -2 -3;
set Clause[5] :=  2 -3 -4;
set Clause[6] :=  1  3 -4;
set Clause[7] := -1  3  4;
set Clause[8] := -2 -3  4;
