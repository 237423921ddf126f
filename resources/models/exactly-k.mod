param n integer, >= 2, <= 8, default 4;
param k integer, >= 0, <= n, default 2;
var x{1..n} binary;

minimize energy: (sum{i in 1..n} x[i] - k)^2;
