#include "tests/bench/garrison.hpp"

namespace garrison {
namespace {

using enum State;

class SwitchMachine {
public:
    void start(Soldier& /*one*/) { go(march); }

    void send(Soldier& one, const Alarm& alarm) {
        if (state_ > post) return;
        aim(one, alarm);
        draw_sword(one);
        go(close_in);
    }

    void send(Soldier& one, const Wound& wound) {
        if (state_ <= post || state_ == down || !is_grave(one, wound)) return;
        put_away(one);
        go(down);
    }

    void update(Soldier& one) {
        ++ticks_;
        switch (state_) {
            case march:
                if (ticks_ >= march_ticks) return go(look);
                return is_tired(one) ? go(post) : step(one);
            case look:
                if (ticks_ >= look_ticks(one)) return go(march);
                return is_tired(one) ? go(post) : void();
            case post:
                if (ticks_ % drink_ticks == 0) drink(one);
                return is_fresh(one) ? go(march) : void();
            case close_in: return in_reach(one) ? go(wind_up) : charge(one);
            case wind_up:
                if (ticks_ >= wind_up_ticks) hit(one), go(strike);
                return pant(one);
            case strike:
                if (ticks_ >= strike_ticks) go(recover);
                return pant(one);
            case recover:
                if (ticks_ < recover_ticks) return pant(one);
                if (foe_stands(one) && !is_tired(one)) return go(wind_up), pant(one);
                return put_away(one), go(march);
            default:
                if (ticks_ >= down_ticks) mend(one), go(march);
        }
    }

private:
    void go(State next) {
        state_ = next;
        ticks_ = 0;
    }

    State state_ = march;
    int ticks_ = 0;
};

}  // namespace

std::unique_ptr<Garrison> with_a_switch(std::size_t count) {
    return std::make_unique<OneByOne<SwitchMachine>>(count, SwitchMachine{});
}

}  // namespace garrison
