# The commands in the manual of release 0.2.0.
hanoi-render 4 --out hanoi.gif
printf "%s\n" "A -> C" "A -> B" "C -> A" "B -> A" "A -> C" > attempt.txt
hanoi-check --disks 3 attempt.txt || echo "status $?"
hanoi-render 3 --replay attempt.txt --panel graph -o replay.gif
mkdir -p class/student-1 class/student-2
hanoi-render 4 --print moves > class/student-1/out.txt
hanoi-render 4 --print pairs > class/student-2/out.txt
hanoi-check --disks 4 --start first --goal last class
hanoi-check --disks 4 --start first --goal last class --csv > grades.csv
printf "%s\n" "B <= A" "C <= A" "C <= B" > backwards.txt
hanoi-check --pattern "{target} <= {source}" backwards.txt
hanoi-render 3 --calls --code examples/Towers.java -o towers.gif
hanoi-render 3 --calls --code examples/Swapped.java -o swapped.gif
hanoi-render 2 --code examples/Towers.java --print calls
hanoi-render 3 --sheet --theme print -o handout.pdf -o handout.png
hanoi-render 4 --steps 0,7,8,15 --sheet --columns 4 --bare --background none -o figure.pdf
hanoi-render 4 --steps 0,7,8,15 --sheet --columns 4 --bare -o figure.png
hanoi-render 3 --steps 4 --panel tree --no-board --bare -o tree.png
hanoi-render 3 --font "DejaVu Serif" --title "The Tower of Hanoi" -o serif.gif
hanoi-render 4 --steps 6 --background none -o figure.png
hanoi-render 3 -o steps/hanoi.png
hanoi-render 3 --calls --lang ja -o japanese.gif
hanoi-render 3 --lang examples/portuguese.toml -o portuguese.gif
python examples/lecture.py
hanoi-render 5 --depth 1 --panel code --click -o idea.pptx
hanoi-render 3 --calls --click -o trace.pptx
hanoi-render 2-5 --together --panel count -o growth.gif
hanoi-render 5 --theme dark --title "{n} disks, {total} moves" -o dark.gif
hanoi-render 3 --title "Tower of Hanoi" --size 720x1280 -o phone.gif
hanoi-render 5 --palette "#e6194b,orange" --background ivory --caption "" -o plain.gif
hanoi-render 4 --theme examples/chalkboard.toml -o chalk.gif
hanoi-render 3-6 -o "output/hanoi_{n}.gif" -o lecture.pptx
hanoi-render 64 --duration 4 -o time-lapse.gif
hanoi-render 4 --steps 7 -o halfway.png
hanoi-render 4 --steps 0,7,8,15 -o "stills/{step}.png"
hanoi-render 64 --steps 1000000:1000020 -o window.gif
hanoi-render 4 --panel stack,tree --theme dark -o panels.gif
hanoi-render 3 --rules adjacent --panel binary,graph -o graph.gif
hanoi-render 8 --pegs 4 -o four-pegs.gif
hanoi-render 3 --rules cyclic --goal B -o cyclic.gif
hanoi-render --start /3,2,1/4 --goal /4/3,2,1 -o largest-moves-twice.gif
hanoi-render 64 --print pairs | head -3
hanoi-render 2 --print json > moves.json
hanoi-render 3 --calls -o calls.gif
hanoi-render 5 --depth 1 --panel code --move-time 2 -o idea.gif
hanoi-render 2 --print calls
hanoi-render 3 --calls --click -o trace.pptx
hanoi-render 4 --click -o moves.pptx
hanoi-render 4 --click --steps 0,7,8,15 -o idea.pptx
hanoi-render 3-5 -o clips.pptx
hanoi-render 3 --click --background none --theme dark -o overlay.pptx
hanoi-render 3 -o steps.pdf
hanoi-render 4 --sheet --theme print --title "Four disks" -o handout.pdf
hanoi-render 3 --calls --click -o trace.html
hanoi-render 4 -o player.html -o readme.svg
