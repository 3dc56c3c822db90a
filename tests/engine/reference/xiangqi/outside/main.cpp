#include <xqref/bot.hpp>
#include <xqref/game.hpp>

#include <iostream>

int main() {
    xqref::Game game(xqref::Seed{});
    xqref::Bot bot(xqref::Level::easy);
    if (game.play("炮二平五") || game.play(bot.choose(game).value())) {
        return 1;
    }
    std::cout << game.log();
    return xqref::replay(xqref::Seed{}, game.log()).game.signature() == game.signature() ? 0 : 1;
}
