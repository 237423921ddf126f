/* Every form that the data section has. */
set Depot;
set Shop;
set Good default {'tea', 'New rice'};
set Lane within Depot cross Shop;
set Back dimen 2;
set Offer dimen 3;
set Near{Depot} within Shop;
param stock{Depot} integer, >= 0;
param rent{Depot} default 9;
param toll{Depot, Shop} default 0.25;
param time{Depot, Shop};
param price{Depot, Shop, Good} default 1;
param limit{Lane};
param fee{Lane};
param tag{Shop} symbolic;
param budget;

var open{Depot} binary;
var ship{(d,s) in Lane, g in Good} integer, >= 0, <= limit[d,s];

minimize cost: sum{d in Depot} rent[d] * open[d] + 7
  + sum{(d,s) in Lane, g in Good} (price[d,s,g] + toll[d,s] + fee[d,s]) * ship[d,s,g];
s.t. supply{d in Depot}: sum{(d,s) in Lane, g in Good} ship[d,s,g] <= stock[d] * open[d];
subject to demand{s in Shop: tag[s] <> 'shut'}: 2 <= sum{(d,s) in Lane, g in Good} time[d,s] * ship[d,s,g] <= budget;
near{d in Depot, s in Near[d]: (s,d) in Back and (d,s) in Lane}: 1 >= ship[d,s,'tea'] - open[d];
offers{(d,s,g) in Offer}: ship[d,s,g], >= 1 - open[d];

data;
set Shop := s1, s2, 3;
param : Depot : stock rent :=
  north  12  4
  "so'th" 9  .;
param default 2 : Lane : limit fee :=
  north s1   3  0.5
  north 3    .  1e-1
  "so'th" s2 4  .
  "so'th" 3  1  -2;
set Back (tr) : s1 s2 3 :=
  north   + - +
  "so'th" - + -;
set Offer := (north,*,*) s1 tea  3 'New rice'  ("so'th",s2,tea) (*,3,*) : tea 'New rice' := "so'th" + -;
set Near[north] := s1 3;
set Near["so'th"] s2;
param toll := [north,*] s1 2, s2 3 [*,3] "so'th" 1.5;
param time (tr) : north "so'th" :=
  s1 1 2
  s2 3 4
  3  5 6;
param price :=
  [*,*,tea] : s1 s2 := north 4 . "so'th" . 6
            : 3 := north 7
  [north,3,'New rice'] 8;
param tag := s1 open s2 'open' 3 shut;
param budget 30;
end;
