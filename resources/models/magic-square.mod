set N := 1..3;
set D := 1..9;
var x{N, N, D} binary;

s.t. cell{r in N, c in N}: sum{d in D} x[r,c,d] = 1;
s.t. digit{d in D}: sum{r in N, c in N} x[r,c,d] = 1;
s.t. row{r in N}: sum{c in N, d in D} d * x[r,c,d] = 15;
s.t. column{c in N}: sum{r in N, d in D} d * x[r,c,d] = 15;
s.t. falling: sum{i in N, d in D} d * x[i,i,d] = 15;
s.t. rising: sum{i in N, d in D} d * x[i,4-i,d] = 15;
