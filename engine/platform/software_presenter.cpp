#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "engine/platform/presenter.hpp"
#include "engine/platform/scaler.hpp"
#include "engine/platform/sdl.hpp"

namespace platform {
namespace {

/// Scales straight into the window's own pixels.
class SoftwarePresenter : public Presenter {
public:
    explicit SoftwarePresenter(SDL_Window* window) : window_{window} {
        made_or_throw(SDL_GetWindowSurface(window_));
    }

    [[nodiscard]] gfx::Point surface_size() override {
        const SDL_Surface* surface = made_or_throw(SDL_GetWindowSurface(window_));
        return {surface->w, surface->h};
    }

    void present(const gfx::Image& canvas, gfx::Rect place) override {
        SDL_Surface* surface = made_or_throw(SDL_GetWindowSurface(window_));
        if (place.empty() || gfx::overlap(place, {0, 0, surface->w, surface->h}) != place) return;
        if (std::exchange(place_, place) != place) scaler_.emplace(canvas.size(), place.size());

        const std::array borders{SDL_Rect{0, 0, surface->w, place.y}, SDL_Rect{0, 0, place.x, surface->h},
                                 SDL_Rect{0, place.bottom(), surface->w, surface->h},
                                 SDL_Rect{place.right(), 0, surface->w, surface->h}};
        SDL_FillRects(surface, borders.data(), borders.size(), SDL_MapRGB(surface->format, 0, 0, 0));
        if (surface->format->format == SDL_PIXELFORMAT_XRGB8888) {
            scale_onto(*surface, canvas, place.corner());
        } else {
            // A screen of another depth, such as a remote desktop may have.
            const Surface scaled{made_or_throw(
                SDL_CreateRGBSurfaceWithFormat(0, place.width, place.height, 32, SDL_PIXELFORMAT_XRGB8888))};
            scale_onto(*scaled, canvas, {});
            SDL_Rect target{place.x, place.y};
            SDL_BlitSurface(scaled.get(), nullptr, surface, &target);
        }
        SDL_UpdateWindowSurface(window_);
    }

private:
    void scale_onto(const SDL_Surface& surface, const gfx::Image& canvas, gfx::Point corner) {
        const int stride = surface.pitch / 4;
        const std::span pixels{static_cast<gfx::Color*>(surface.pixels),
                               static_cast<std::size_t>(stride) * surface.h};
        scaler_->scale(canvas, pixels.subspan(corner.y * stride + corner.x), stride);
    }

    SDL_Window* window_;
    gfx::Rect place_;  ///< The place that the scaler was made for.
    std::optional<Scaler> scaler_;
};

}  // namespace

std::unique_ptr<Presenter> software_presenter(SDL_Window* window) {
    // SDL hands a window's pixels over through OpenGL unless told not to. X can do without; Wayland cannot.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver == "x11" || driver == "offscreen") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return std::make_unique<SoftwarePresenter>(window);
}

}  // namespace platform
