param w >= 0, <= 10, default 4;
var x{1..3} binary;

minimize energy:
  w * (sum{i in 1..3} x[i] - 1)^2
  + 3*x[1] + x[2] + 2*x[3];
