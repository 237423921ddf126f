set Item;
set Place;
param flow{Item, Item};
param distance{Place, Place};
var x{Item, Place} binary;

minimize traffic:
  sum{i in Item, j in Item: flow[i,j] <> 0}
    sum{p in Place, q in Place}
      flow[i,j] * distance[p,q] * x[i,p] * x[j,q];
s.t. items{i in Item}: sum{p in Place} x[i,p] = 1;
s.t. places{p in Place}: sum{i in Item} x[i,p] = 1;

data;
set Item := saw drill paint pack;
set Place := 1 2 3 4;
param flow : saw drill paint pack :=
      saw      0     5     1    2
      drill    0     0     4    0
      paint    0     1     0    6
      pack     0     0     0    0;
param distance : 1 2 3 4 :=
              1  0 4 1 3
              2  4 0 3 1
              3  1 3 0 2
              4  3 1 2 0;
