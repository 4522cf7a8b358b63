### What the judge says about a place in a student's source. Each has a hint.

## Let pass here, but not by a real judge

source-void-main = main should return an int.
source-void-main-hint = Write int main(), and end it with return 0;.
source-windows-header = Only Windows has { $text }, and most judges run Linux.
source-windows-header-hint = Delete this line before you submit, with whatever needs it.
source-windows-function = { $text } only works on Windows.
source-windows-function-hint = Keep to standard C, such as scanf, fopen and getchar.
source-gets = C++ no longer has gets.
source-gets-hint = Use getline or fgets.
source-console = { $text } is for your own window, and a judge does not allow it.
source-console-hint = Delete it before you submit.
source-path = { $text } will not be found on another computer.
source-path-hint = Leave out your own folders, mind the capitals, and write / for \.
source-forgotten-header = This line needs #include <{ $text }>.
source-forgotten-header-hint = Add it at the top. Not every compiler adds it for you.
source-reads-other-file = The input file { $text } cannot be found.
source-reads-other-file-hint = Read in.txt, or read as if from the keyboard.

## It does not build

source-full-width = The { $text } here is a Chinese (full-width) character.
source-full-width-hint = Switch your keyboard to English and type it again.
source-wide-space = This line has a special space, which only looks like an ordinary one.
source-wide-space-hint = Delete the spaces, and type them again with your keyboard in English.
source-semicolon = A semicolon seems to be missing.
source-semicolon-hint = Look at the end of this line, and of the one before.
source-brace = The curly braces do not pair up.
source-brace-hint = The gap may be far above. Indent each block, and see which one never closes.
source-bracket = The brackets do not pair up.
source-bracket-hint = Count the opening and closing ones, and look for a missing comma.
source-open-quote = A quotation mark is never closed.
source-open-quote-hint = Close it on the same line.
source-undeclared = { $text } is used before it is declared.
source-undeclared-hint = { $text ->
    [bool] C needs #include <stdbool.h> for that.
   *[other] Check its spelling and capitals. A name declared inside braces is only known there, and one from the library needs its #include.
}
source-redeclared = { $text } is declared twice.
source-redeclared-hint = Give the type only the first time, or choose another name.
source-no-member = What stands before the dot has no member called { $text }.
source-no-member-hint = Check its spelling. If the struct is your own, add { $text } between the braces where you define it.
source-needs-arrow = What stands before the dot is a pointer.
source-needs-arrow-hint = Reach a member through a pointer with ->, as in p->life.
source-name-taken = The name { $text } is already in use, probably by the library.
source-name-taken-hint = Give yours another name.
source-undefined = { $text } is called, but never written.
source-undefined-hint = Check that its name and parameters are the same everywhere.
source-missing-header = There is no header called { $text }.
source-missing-header-hint = Check the spelling. All your own code must be in this one file.
source-no-main = The program has no main function.
source-no-main-hint = It starts at int main(). Check the spelling.
source-stream-arrows = The arrows may point the wrong way.
source-stream-arrows-hint = Read with cin >> a, and print with cout << a, one value at a time.
source-char-or-string = A character is mixed up with a string.
source-char-or-string-hint = One character takes single quotes, as in 'X'. Double quotes make a string.
source-stray-else = This else has no if.
source-stray-else-hint = Look for a semicolon straight after if (…), or for several statements with no braces round them.
source-assignment = What is left of = cannot be given a value.
source-assignment-hint = To compare, write ==.
source-indentation = The indentation does not line up.
source-indentation-hint = Indent after a colon, and equally within a block. Do not mix tabs and spaces.
source-colon = A colon is missing.
source-colon-hint = A line with if, else, for, while or def ends with one.
source-too-large = An array is too large.
source-too-large-hint = A program usually gets 256 MB, which is about 60 million ints. Work out how many you really need.
source-error = The compiler cannot make sense of this.
source-error-hint = Mend the first error first. The rest often follow from it.

## It goes wrong as it runs

source-index = { $length ->
    [0] An index is out of range.
   *[other] The index { $text } is out of range.
}
source-index-hint = With n items, the indices run from 0 to n − 1. Is there room for the largest index that can occur?
source-divide-by-zero = The program divides by zero.
source-divide-by-zero-hint = See when the number after / or % can be 0.
source-null-pointer = The program uses a null pointer.
source-null-pointer-hint = Did the file open? Is an & missing in scanf?
source-bad-address = The program touches memory that is not its own.
source-bad-address-hint = Look for an index out of range, or a missing & in scanf.
source-stack = The program runs out of stack.
source-stack-hint = Look for a function that calls itself without end, and move huge arrays outside functions.
source-long-recursion = The program does not finish in time, and its calls go very deep here.
source-long-recursion-hint = Look for a function that calls itself without end. Does every call get nearer to the case that stops it?
source-abort = The program was stopped by a failed check.
source-abort-hint = Look at assert, and at what you give to at, substr or stoi.
source-exit-status = The program ends with { $text }, which a judge takes for a crash.
source-exit-status-hint = When all is well, end with return 0.
source-end-of-input = The program reads on after the input has ended.
source-end-of-input-hint = Read only what the problem gives. Do not wait for Enter at the end.
source-overflow = A number grows too big for its type.
source-overflow-hint = Check that it was given a starting value, or use long long.
source-no-return = A function ends without returning a value.
source-no-return-hint = Give every way out a return, or make the function void.
source-many-digits = Python will not turn a number of over 4,300 digits into text, or back.
source-many-digits-hint = Begin with import sys and sys.set_int_max_str_digits(0).
source-no-attribute = What stands before the dot has nothing called { $text } (AttributeError).
source-no-attribute-hint = Check its spelling, and what kind of value that is. In a class of your own, give self.{ $text } a value in __init__.
source-attribute-of-none = What stands before the dot is None (AttributeError).
source-attribute-of-none-hint = Find where it got its value. A function with no return gives None, and so do sort() and append().
source-depends-on = The answer depends on { $text }, which is used before it has a value.
source-depends-on-hint = A variable or an array inside a function does not start at 0, even if it did on your computer. Give it a value where you declare it.
source-chance = On the same input, your program gives one answer in one run and another in the next.
source-chance-hint = The answer depends on a random number or on the clock. It must come from the input alone.
source-exception = { $text ->
    [ValueError] A value is not in the form that this line expects (ValueError).
    [NameError] A name is used before it has a value (NameError).
    [UnboundLocalError] A function uses its own variable before giving it a value (UnboundLocalError).
    [TypeError] A value is of the wrong type for this line (TypeError).
    [KeyError] The dictionary has no such key (KeyError).
    [FileNotFoundError] There is no such file (FileNotFoundError).
   *[other] The program stops with { $text }.
}
source-exception-hint = { $text ->
    [ValueError] Look at what was read. Is it one number, or a whole line that needs split()?
    [NameError] Check its spelling and capitals.
    [UnboundLocalError] To change a variable from outside the function, declare it global.
    [TypeError] What you read is text until int() makes it a number, and / always gives a decimal.
    [FileNotFoundError] The input is in in.txt.
   *[other] Step to this line, and look at the values that it uses.
}

## It builds, but is seldom what was meant

source-unset = { $text } is used before it has a value.
source-unset-hint = A variable inside a function does not start at 0. Give it a value where you declare it.
source-assigns = This condition has =, which changes a variable.
source-assigns-hint = To compare, write ==.
source-only-compares = This == only compares, and changes nothing.
source-only-compares-hint = To give a variable a value, write one =.
source-wrong-format = A value does not match its % in the format.
source-wrong-format-hint = %d goes with an int. scanf needs an & before it, and printf does not.
source-empty-body = The semicolon after { $text } (…) ends it there.
source-empty-body-hint = Delete that semicolon, so that the lines below belong to it.
source-string-into-char = %s reads a whole word, but { $text } has room for one character.
source-string-into-char-hint = Read one character with " %c", or make it an array.
source-slash-n = /n does not start a new line.
source-slash-n-hint = The slash leans the other way: \n.
source-reads-keyboard = This problem has no input for { $text } to read.
source-reads-keyboard-hint = Get every number from the problem’s own functions.

## A limit of ours, which says nothing of the program

source-gcc-only = The program uses { $text }, which the compiler here lacks. Only GCC on a PC may have it.
source-gcc-only-hint = This may be no mistake. Judge it on Linux, with leitai judge or your usual judge.
source-unsupported = The program needs threads, another program or a service of the system, which the page does not have.
source-unsupported-hint = This may be no mistake. Judge it on Linux, with leitai judge or your usual judge.
source-no-memory = The program asks for more memory than this browser will give.
source-no-memory-hint = This may be no mistake. Judge it on Linux, with leitai judge or your usual judge.
source-too-deep = The program recurses deeper than this browser allows.
source-too-deep-hint = This may be no mistake. Judge it on Linux, with leitai judge or your usual judge.
source-narrow-python = The program needs a 64-bit Python, and the page’s has 32 bits.
source-narrow-python-hint = This may be no mistake. Judge it on Linux, with leitai judge or your usual judge.
source-no-package = The program imports { $text }, which is not installed here.
source-no-package-hint = Judge it with leitai judge, on a computer that has the package.
source-no-tool = This computer has no compiler or interpreter for this language.
source-no-tool-hint = Install one, and put it on PATH.
source-compiler-failed = The compiler here could not get through this program.
source-compiler-failed-hint = This may be no mistake. Judge it on Linux, with leitai judge or your usual judge.
source-stalled = This computer was too busy to finish running the program.
source-stalled-hint = Close other programs, and run it again.

## What happens on a guilty line, by the kind of change that mends it

change-whole-division = { $quotient ->
    [none] { $text } drops its fraction there and then, because it divides whole numbers. The rule drops it only at the end.
   *[other] { $text } is { $quotient }. This division of whole numbers drops the fraction.
}
change-true-division = In Python, / always gives a decimal: even 6 / 2 is 3.0.
change-rounding = { $text } can go up: it makes 7.6 into 8. Here the fraction should just be dropped.
change-whole-variable = { $text } can hold only a whole number, so the fraction is lost as it is stored.
change-narrow-type = The type of { $text } is too small to hold its values exactly.
change-short-array = { $text } has too little room for this input. What does not fit spills into other variables.
change-by-value = { $language ->
    [c] The function gets a copy of { $text }. The copy changed, and the original did not. Pass its address, or return the new value.
   *[other] The function gets a copy of { $text }. The copy changed, and the original did not.
}
change-falls-through = A case does not end by itself. With no break, the program runs straight on into the next one.
change-bare-or = Each side of “or” is a condition of its own. { $text } alone counts as true, so the whole test always holds.
change-chained-comparison = Comparisons do not chain. { $text } first makes 0 or 1 of its left half, and then compares that.
change-digit = { $text } is still a character. As a number, '1' is 49, not 1.
change-text-for-number = { $text } is still text. '1' and 1 are different things.
change-assigns = One = does not compare. It changes the variable, and the condition is then just that value.
change-only-compares = == only asks whether two things are equal. It changes nothing.
change-empty-body = A semicolon alone is a whole statement. It ends the if or the loop, and what follows no longer belongs to it.
change-missing-braces = Without braces, an if or a loop has only one statement. This one is outside it, however it is indented.
change-reads-line-end = %c takes the very next character, even a space or the end of the line before.
change-no-address = scanf has to know where { $text } is, but it is given only its value.
change-not-called = This only names { $text }. A function does nothing until it is called.
change-not-global = A function that assigns to a name gets a variable of its own. Its { $text } is not the one outside.
change-unset = { $text } starts with whatever was left in memory, not with 0.
change-not-else = This if is tested even when the one before it has just held.
change-only-else = After else, this test is skipped whenever the one before it holds. Can both be needed?
change-boundary = What should happen when the two sides are exactly equal?
change-comparison = Say this comparison aloud, and then the rule. Do they ask the same thing?
change-logic = Must both conditions hold here, or is one enough?
change-operator = Work this line out by hand. It does something to its values that the rule does not.
change-brackets = The parts of this line are worked out in another order than the rule’s.
change-number = Check each number on this line against the problem.
change-name = Check each name on this line. Is it the one that you meant, and in its right place?
change-text = Check what is in quotes on this line, letter by letter.
change-more-conditions = This line leaves a case out of account. When else should it happen, or not happen?
change-fewer-conditions = This condition has a part that the rule does not.
change-fixed-condition = On this input, the condition sends the program the wrong way.
change-offset = A value on this line is out by one. Does the counting start at 0, or at 1?
change-removal = This line does something that no rule asks for here.
change-move = This is the right thing to do, at the wrong moment. What must come before it, and what after?
change-branch-order = Two of these conditions can hold at once, and only the first is used. Which should that be?
change-insertion = A step is missing next to this line. What else must change at this moment?
change-runs-once = A do … while loop goes round once before it tests anything, even when it should not go round at all.
change-block-move = { change-move }
change-update = { change-insertion }
change-not-repeated = An if acts once at most. Is once always enough here?
change-strcmp = { $text } gives 0 when two strings are the same, and 0 counts as false.
change-shared-list = This makes no new list, only another way to reach the same one. Change one, and all of them change.
change-never-updated = The loop tests { $text }, but nothing ever changes it: it keeps its first value to the end.
change-worked-out-once = { $text } is worked out once, here. It does not follow when the values that it was made from change.
change-pointer-moved = { $text } moves the pointer, and leaves the value that it points to as it was.
source-no-choose = The program has no function choose with four parameters.
source-no-choose-hint = A bot needs no main. Keep the starter's choose(turn, mine, theirs, their_last), and check its spelling.
source-never-ready = It stopped, or ran out of time or memory, before choose was first called.
source-never-ready-hint = Look at what lies outside choose: a loop, or a very large array.
