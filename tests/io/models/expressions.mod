# Every operator on sets, conditions and symbols, and every function.
param n := 6;
set N := 1..n;
set Odd := 1..n by 2;
set Down := n..1 by -2;
set Words := {'b', 'a', 'ab', 3};
set Pairs := {i in N, j in N: i < j and (i + j) mod 3 != 0};
set Sums := setof{(i,j) in Pairs} i + j;
set Mixed := (Odd union {2}) diff {5} symdiff (Down inter {4, 2});
set Below{i in N} := if i > 2 then 1..i-1 else {};
set Grid := Odd cross {'u', 'v'};
param fib{i in 0..12} := if i < 2 then i else fib[i-1] + fib[i-2];
param name{w in Words} symbolic := w & '-' & length(w);
param far{1..1000000000} default 2;
check{i in N}: Below[i] within N;

var x{N} binary;
var y{Words} integer, >= -2, <= 5;
var z{Grid, 0.5..1.5} binary;

maximize worth: sum{i in N} fib[2*i] * x[i] - sum{w in Words} length(name[w]) * y[w] / 4 + far[999999];
s.t. linked{i in N}: sum{(i,j) in Pairs} x[j] + sum{(j,i) in Pairs} 2*x[j] <= card(Below[i]) + 1;
s.t. shifted{i in N}: sum{(i+1,j) in Pairs} x[j] + x[i] >= if i in Mixed then 1;
s.t. sums{s in Sums: s not in Odd}: sum{i in N: exists{j in N} (i,j) in Pairs and i + j = s} x[i] + x[1] >= 1;
s.t. every{i in N: forall{j in Below[i]} (j < 4 || not j in Odd) && i > 1}: -x[i] - -x[1] + 2^-1 * x[2] <= 2^2^0;
s.t. words{v in Words, w in Words: v < w}: y[v] - y[w] <= length(substr(name[v], 2)) + length(substr(name[w], 1, 2));
s.t. grid{(i,u) in Grid}: sum{t in 0.5..1.5} t * z[i,u,t] = if u = 'u' then x[i] else 0.5;
s.t. iterated: (prod{i in Odd} i) * x[1] + (min{i in Sums} i) * x[2] + (max{(i,j) in Pairs} i*j) * x[3] <= 50;
s.t. rounding: abs(-2.5)*x[1] + ceil(-2.5)*x[2] + floor(-2.5)*x[3] + round(-2.5)*x[4] + trunc(-2.7)*x[5] + round(3.14159, 2)*x[6] <= trunc(2.789, 1);
s.t. real: sqrt(2)*x[1] + exp(1)*x[2] + log(3)*x[3] + log10(50)*x[4] + (sin(1) + cos(1))*x[5] + (atan(1) + atan(-1, -2))*x[6] <= max(1, 7, 3) + min(4, 2);
s.t. whole: (-7 mod 3)*x[1] + (7 mod -3)*x[2] + (-7 div 2)*x[3] + (2 less 5)*x[4] + (5 less 2)*x[5] + -2^2*x[6] <= 3;
s.t. listed{k in {2, 5}}: 3 >= x[k] + x[k+1] + 1 >= 2;
