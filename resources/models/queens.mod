param n integer, >= 1, <= 64;
set N := 1..n;
var q{N, N} binary;

s.t. rows{r in N}: sum{c in N} q[r,c] = 1;
s.t. columns{c in N}: sum{r in N} q[r,c] = 1;
s.t. falling{k in 2-n..n-2}: sum{r in N: r-k in N} q[r,r-k] <= 1;
s.t. rising{k in 3..2*n-1}: sum{r in N: k-r in N} q[r,k-r] <= 1;
