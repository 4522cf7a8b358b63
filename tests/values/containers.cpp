#include <bits/stdc++.h>
using namespace std;

struct Hero { int cell, force, skill, life; };
struct Node { int value; Node *next; };
struct Tree { char key; Tree *left, *right; };
struct Named { string name; int rank = 7; };

const int N = 19;
const double HALF = 0.5;
Hero h = {-1, -1, -1, -1};

void hurt(Hero h, int by) {
    h.life = by; // look: h by N HALF
}

int first(Hero a, pair<long long, int> p, Hero b) {
    a.cell = p.second; // look: a p b
    return a.cell ? b.cell : N * HALF;
}

Hero made(int cell) {
    Hero h = {cell, 1, 2, 3};
    h.life = 9; // look: h cell
    return h;
}

bool weaker(Hero a, Hero b) {
    return a.life < b.life;
}

void keyed(int n) {
    map<int, int> squares;
    map<string, vector<int>> lists = {{"b", {1, 2}}, {"a", {}}};
    map<char, long long> wide = {{'x', 1LL << 40}};
    map<pair<int, int>, Hero> board;
    unordered_map<string, double> prices = {{"tea", 1.5}, {"rice", 2}, {"egg", 0.25}};
    for (int i = 0; i < 70; i++) squares[i * 37 % 71] = i * i;
    board[{n, 1}] = h;
    squares.erase(37); // look: squares lists wide board prices
    auto found = squares.find(n), none = squares.find(-1);
    multimap<int, string> twice = {{2, "b"}, {1, "a"}, {2, "c"}};
    set<char> letters = {'z', 'a', 'm'};
    multiset<short, greater<short>> falling = {1, 3, 3, 2};
    set<pair<int, string>> ranked = {{2, "x"}, {1, "y"}};
    unordered_set<int> hashed = {5, 50, 500};
    map<int, set<int>> nested = {{1, {3, 2}}, {0, {}}};
    letters.insert('b'); // look: found none twice letters falling ranked hashed nested
}

void ordered(int n) {
    queue<pair<int, int>> waiting;
    stack<char> brackets;
    deque<long long> ends;
    priority_queue<int> highest;
    priority_queue<int, vector<int>, greater<int>> lowest[2];
    list<string> names = {"b"};
    ends.push_back(0); // look: waiting brackets ends highest lowest names
    // Both then lie across two of a deque's blocks.
    waiting = queue<pair<int, int>>(deque<pair<int, int>>(508));
    for (int i = 0; i < 9; i++) waiting.push({i, n}), ends.push_front(i);
    while (waiting.size() > 11) waiting.pop();
    for (int i : {4, 9, 1, 7}) highest.push(i), lowest[1].push(i), brackets.push('a' + i);
    names.push_front("a");
    tuple<int, char, string> three = {n, 'c', "s"};
    vector<tuple<bool, double>> pairs = {{true, 0.5}};
    brackets.pop(); // look: waiting brackets ends highest lowest names three pairs
}

void pointing(int n) {
    int before[3] = {1, 2, 3}, a[3] = {4, 5, 6}, after[3] = {7, 8, 9};
    int grid[2][3] = {{before[0]}, {after[0]}};
    int *end = a + 3, *cell = &grid[1][0];
    int (*row)[3] = grid + 1;
    vector<int> v = {1, 2, 3};
    vector<vector<int>> rows(2, v);
    string s = "a string that is too long to be kept in place";
    int *second = &v[1], *deep = &rows[1][2], *past = v.data() + 3;
    char *third = &s[2];
    auto it = v.begin() + 1, last = v.end();
    *it = n; // look: end cell row second deep past third it last
}

void allocating(int n) {
    int *numbers = new int[n]{4, 5, 6}, *one = new int(8), *inner = numbers + 1;
    Hero *hero = new Hero(h);
    Named *named = new Named[2];
    int **table = new int *[2]{new int[2]{1, 2}, new int[2]()};
    Node *head = nullptr;
    for (int i = 0; i < 9; i++) head = new Node{i, head};
    Tree *root = new Tree{'m', new Tree{'a'}, new Tree{'z'}};
    Node *ring = new Node{1, new Node{2}};
    ring->next->next = ring; // look: numbers one inner hero named table head root ring
}

int main() {
    int n;
    cin >> n;
    Hero x = made(n);
    hurt(x, 5);
    first(x, {1, 2}, h);
    pointing(n);
    allocating(n);
    keyed(n);
    ordered(n);
    return 0;
}
