param horizon integer, >= 6, <= 12, default 9;
set Job;
set Step := 1..2;
set Time := 0..horizon-1;
param machine{Job, Step} symbolic;
param takes{Job, Step};
set Machine := setof{j in Job, s in Step} machine[j,s];
var start{Job, Step, Time} binary;  # timeline: start takes

minimize finishing:
  sum{j in Job, t in Time} (t + takes[j,2]) * start[j,2,t];
s.t. once{j in Job, s in Step}: sum{t in Time} start[j,s,t] = 1;
s.t. order{j in Job, t in Time}:
  sum{u in Time: u + takes[j,1] > t} start[j,1,u] + start[j,2,t] <= 1;
s.t. busy{m in Machine, t in Time}:
  sum{j in Job, s in Step, u in Time:
      machine[j,s] = m and u <= t and t < u + takes[j,s]} start[j,s,u] <= 1;

data;
set Job := A B C;
param machine : 1     2 :=
             A  lathe mill
             B  mill  lathe
             C  lathe mill;
param takes : 1 2 :=
           A  2 3
           B  2 2
           C  3 1;
