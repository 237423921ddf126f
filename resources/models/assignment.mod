set Worker;
set Job;
param cost{Worker, Job};
var x{Worker, Job} binary;

minimize total:
  sum{w in Worker, j in Job} cost[w,j] * x[w,j];
s.t. workers{w in Worker}: sum{j in Job} x[w,j] = 1;
s.t. jobs{j in Job}: sum{w in Worker} x[w,j] = 1;

data;
set Worker := A B C D;
set Job := cut sew dye pack;
param cost : cut sew dye pack :=
          A    4   7   3    8
          B    5   9   2    6
          C    3   6   4    9
          D    6   8   5    7;
