set Item;
param value{Item};
param weight{Item};
param capacity >= 0, <= sum{i in Item} weight[i];
var take{Item} binary;

maximize worth: sum{i in Item} value[i] * take[i];
s.t. fits: sum{i in Item} weight[i] * take[i] <= capacity;

data;
param capacity := 10;
param : Item : value weight :=
  tent   10  6
  stove   7  4
  lamp    4  2
  rope    5  3
  map     3  1;
