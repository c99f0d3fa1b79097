#include "game/view/picture/effects/particles.hpp"

namespace view {

void Particles::add(const Burst& burst) {
    const Pixels direction = sim::unit_or(burst.direction, {0, -1});
    for (int made = 0; made < burst.count && particles_.size() < capacity; ++made) {
        const Pixels way = sim::rotated(direction, random_.between(-0.5F, 0.5F) * burst.spread_degrees);
        // Drawn on its own line, because compilers evaluate arguments in different orders.
        const float degrees = random_.between(0, 360);
        const Pixels offset = sim::rotated({random_.between(0, burst.scatter), 0}, degrees);
        const float rise = burst.speck == Speck::chunk  ? random_.between(1, 3.2F)
                           : burst.speck == Speck::mote ? random_.between(0.25F, 0.8F)
                                                        : random_.between(0, 0.3F);
        particles_.push_back({burst.speck, burst.ramp, burst.at + offset,
                              way * burst.speed * random_.between(0.35F, 1), burst.height, rise,
                              random_.between(0, 1), 0,
                              burst.ticks / 2 + 1 + random_.below(burst.ticks / 2 + 1)});
    }
}

void Particles::update() {
    for (Particle& particle : particles_) {
        ++particle.age;
        particle.place += particle.velocity;
        particle.height += particle.rise;
        particle.velocity *= particle.speck == Speck::chunk ? 0.96F : 0.87F;
        if (particle.speck != Speck::chunk) continue;
        particle.rise -= 0.24F;
        if (particle.height > 0) continue;
        particle.height = 0;
        particle.rise *= -0.35F;
        particle.velocity *= 0.55F;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::draw(const Frame& frame, Depth depth) const {
    for (const Particle& particle : particles_) {
        if ((particle.speck == Speck::puff) != (depth == Depth::floor)) continue;
        const float spent = share_of(particle.age, particle.life);
        const Pixels place = particle.place + particle.velocity * frame.blend - Pixels{0, particle.height};
        const gfx::Point point = frame.at_pixels(place);
        if (!Frame::shows(point, 16)) continue;
        const gfx::Color cooled = particle.ramp.at(static_cast<std::size_t>(spent * 4));
        const int size = particle.size > 0.55F && spent < 0.7F ? 2 : 1;
        switch (particle.speck) {
            case Speck::spark:
                gfx::line(frame.canvas, point, frame.at_pixels(place - particle.velocity * 2.2F),
                          glow(cooled), particle.size > 0.75F && spent < 0.3F ? 2 : 1);
                break;
            case Speck::mote: gfx::fill(frame.canvas, {point.x, point.y, size, size}, glow(cooled)); break;
            case Speck::chunk: {
                const gfx::Color color = particle.ramp.at(static_cast<std::size_t>(particle.size * 40) % 4);
                gfx::fill(frame.canvas, {point.x, point.y + 1, size + 1, size + 1}, {colors::ink, 130});
                gfx::fill(frame.canvas, {point.x, point.y, size + 1, size + 1 - particle.age / 4 % 2},
                          {color, 255, gfx::Finish::figure});
                break;
            }
            case Speck::puff: {
                const float radius =
                    (1.8F + particle.size * 2.6F) * (spent < 0.3F ? 0.7F + spent : (1 - spent) / 0.7F) + 0.6F;
                gfx::fill_ellipse(frame.canvas, point, {radius, radius * 0.85F}, {cooled, 150});
                break;
            }
        }
    }
}

}  // namespace view
