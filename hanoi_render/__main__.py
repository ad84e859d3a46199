from .cli import render_main

if __name__ == "__main__":
    render_main()
